import type { ReactNode } from 'react';

export default function SettingsPane(): ReactNode {
  return null;
}
