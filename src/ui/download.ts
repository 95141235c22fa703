/** Offers data to the user as a file. */
export function download(fileName: string, data: Blob): void {
  const url = URL.createObjectURL(data);
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  // Browsers read the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
