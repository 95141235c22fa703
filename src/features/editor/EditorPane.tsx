import type { ReactNode } from 'react';

export default function EditorPane(): ReactNode {
  return null;
}
