import { Compass } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { Link, Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useText } from '@/state/language';
import { buttonClass } from '@/ui/Button';
import { Empty } from '@/ui/Empty';
import { Guarded } from './Guarded';
import { Notices } from './Notices';
import { TopBar } from './TopBar';

const InspectPage = lazy(() => import('./InspectPage'));
const PlayPage = lazy(() => import('./PlayPage'));

export function App(): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <div className="flex h-dvh flex-col">
        <TopBar />
        <Pages />
      </div>
      <Notices />
    </Router>
  );
}

function Pages(): ReactNode {
  const text = useText().app;
  const [location] = useLocation();
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <Guarded resetKey={location}>
        <Switch>
          <Route path="/play" component={PlayPage} />
          <Route path="/inspect" component={InspectPage} />
          <Route>
            <Empty
              icon={Compass}
              title={text.notFound}
              actions={
                <Link href="/" className={buttonClass()}>
                  {text.home}
                </Link>
              }
            />
          </Route>
        </Switch>
      </Guarded>
    </main>
  );
}
