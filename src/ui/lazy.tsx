/**
 * React holds back what has loaded until its fallback has been up for 300 ms, which is far longer than our chunks take.
 * It does not hold back an ordinary update, so these versions make one as soon as anything has loaded.
 */
import {
  lazy as reactLazy,
  Suspense as ReactSuspense,
  useSyncExternalStore,
  type ComponentType,
  type LazyExoticComponent,
  type ReactNode,
  type SuspenseProps,
} from 'react';

const listeners = new Set<() => void>();
const watched = new WeakSet<Promise<unknown>>();
let loads = 0;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(): void {
  loads++;
  for (const listener of listeners) listener();
}

/** For a promise that is given to `use`. */
export function shownAtOnce<Value>(loading: Promise<Value>): Promise<Value> {
  if (watched.has(loading)) return loading;
  watched.add(loading);
  // A microtask later, by when React has seen it settle.
  loading.then(
    () => queueMicrotask(announce),
    () => undefined,
  );
  return loading;
}

export function lazy<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  return reactLazy(() => shownAtOnce(load()));
}

export function Suspense(props: SuspenseProps): ReactNode {
  useSyncExternalStore(subscribe, () => loads);
  return <ReactSuspense {...props} />;
}
