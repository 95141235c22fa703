const tabs = new BroadcastChannel('mcp-glassbox erase');

/** Other sites on the same host keep what is theirs. */
function eraseAndRestart(): void {
  try {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage)) if (key.startsWith('mcp-glassbox')) storage.removeItem(key);
  } finally {
    // Nothing may stop the reload, which is what drops the key from memory.
    globalThis.onbeforeunload = null;
    location.hash = '#/';
    location.reload();
  }
}

/** Each tab has a key and work in memory that only it can drop. */
export function eraseWithOtherTabs(): void {
  tabs.addEventListener('message', eraseAndRestart);
}

export async function eraseEverywhere(): Promise<void> {
  await (await import('@/workspace/shelf')).clearShelves();
  tabs.postMessage('erase');
  eraseAndRestart();
}
