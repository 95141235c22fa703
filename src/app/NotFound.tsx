import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useText } from '@/state/language';
import { buttonClass } from '@/ui/Button';
import { Empty } from '@/ui/Empty';

export function NotFound(): ReactNode {
  const text = useText().app;
  const home = (
    <Link href="/" className={buttonClass()}>
      {text.home}
    </Link>
  );
  return (
    <>
      <h1 className="sr-only">404</h1>
      <Empty icon={Compass} title={text.notFound} actions={home} />
    </>
  );
}
