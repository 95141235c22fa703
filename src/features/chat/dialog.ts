import { createStore } from 'zustand';
import { perLab, useLab } from '@/state/lab';

type DialogName = 'key' | 'endpoint' | 'tools' | 'activity' | 'settings';

export interface DialogProps {
  onClose: () => void;
}

export const dialogOf = perLab(() => createStore<{ open?: DialogName }>(() => ({})));

export function useOpenDialog(): (name: DialogName) => void {
  const lab = useLab();
  return (open) => dialogOf(lab).setState({ open });
}
