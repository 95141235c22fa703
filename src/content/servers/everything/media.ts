// JSON cannot hold bytes, so images and sounds travel as base64.

/** Three coloured stripes, 48 pixels square. */
export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAADAAAAAwAgMAAAAqbBEUAAAADFBMVEW0SQ9HQMkKdGj///+HAcMGAAAAIUlEQVR42mNgYGBgCA0NDV21atUqhhHL+Q8FtOaM+LAGABbl6cGA4QvQAAAAAElFTkSuQmCC';

export const icons = [{ src: `data:image/png;base64,${PNG}`, mimeType: 'image/png', sizes: ['48x48'] }];

/** A quarter of a second of the note A, as a WAV file. */
export function beep(): string {
  const rate = 8000;
  const samples = Uint8Array.from({ length: rate / 4 }, (_, index) => {
    return 128 + 40 * Math.sin((2 * Math.PI * 440 * index) / rate);
  });
  const header = Buffer.alloc(44);
  header.write('RIFF', 0);
  header.writeUInt32LE(36 + samples.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16); // Size of the format block
  header.writeUInt16LE(1, 20); // Uncompressed
  header.writeUInt16LE(1, 22); // One channel
  header.writeUInt32LE(rate, 24); // Samples a second
  header.writeUInt32LE(rate, 28); // Bytes a second
  header.writeUInt16LE(1, 32); // Bytes a sample
  header.writeUInt16LE(8, 34); // Bits a sample
  header.write('data', 36);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, Buffer.from(samples)]).toString('base64');
}
