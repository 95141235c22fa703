import { lazy, type ReactNode } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { Guarded } from './Guarded';
import { HomePage } from './HomePage';
import { NotFound } from './NotFound';
import { Notices } from './Notices';
import { TopBar } from './TopBar';

const InspectPage = lazy(() => import('./InspectPage'));
const LearnPage = lazy(() => import('./LearnPage'));
const LessonPage = lazy(() => import('./LessonPage'));
const LocalLink = lazy(() => import('./LocalLink'));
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
  const [location] = useLocation();
  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <Guarded resetKey={location}>
        <Switch>
          <Route path="/inspect" component={InspectPage} />
          <Route path="/" component={HomePage} />
          <Route path="/learn" component={LearnPage} />
          <Route path="/learn/:slug" component={LessonPage} />
          <Route path="/play" component={PlayPage} />
          <Route path="/local/:token" component={LocalLink} />
          <Route component={NotFound} />
        </Switch>
      </Guarded>
    </main>
  );
}
