import type { StoreApi } from 'zustand';

/** Settles as soon as a store's state passes a test. */
export function until<State>(store: StoreApi<State>, test: (state: State) => boolean): Promise<void> {
  return new Promise((resolve) => {
    if (test(store.getState())) return resolve();
    const unsubscribe = store.subscribe((state) => {
      if (!test(state)) return;
      unsubscribe();
      resolve();
    });
  });
}
