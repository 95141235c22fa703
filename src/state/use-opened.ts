import { useEffect, useEffectEvent, useState } from 'react';
import type { Lab } from './lab';

/**
 * A lab that lives as long as the component, with whatever was opened along with it.
 * It is opened in an effect, since a render may be thrown away and would leave its servers running.
 */
export function useOpened<Opened extends { lab: Lab }>(open: () => Opened): Opened | undefined {
  const [opened, setOpened] = useState<Opened>();
  const openNow = useEffectEvent(open);
  useEffect(() => {
    const made = openNow();
    // oxlint-disable-next-line react/set-state-in-effect -- the lab is the outside system that this follows
    setOpened(made);
    return made.lab.close;
  }, []);
  return opened;
}
