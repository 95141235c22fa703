import type { ComponentType, ReactNode } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { lazy } from '@/ui/lazy';
import { Guarded } from './Guarded';
import { HomePage } from './HomePage';
import { NotFound } from './NotFound';
import { Notices } from './Notices';
import { TopBar } from './TopBar';

const InspectPage = lazy(() => import('./InspectPage'));
const LearnPage = lazy(() => import('./LearnPage'));
const LessonPage = lazy(() => import('./LessonPage'));
const MethodPage = lazy(() => import('./MethodPage'));
const OpenPage = lazy(() => import('./OpenPage'));
let PlayPage: ComponentType = lazy(() => import('./PlayPage'));
const PresentPage = lazy(() => import('./PresentPage'));
const ReferencePage = lazy(() => import('@/features/reference/ReferenceIndex'));
const TeachPage = lazy(() => import('./TeachPage'));

const WITHOUT_FRAME = /^\/(present|embed)\/./;

/** A lazy page is always drawn after an empty one. The playground, the heaviest, is worth drawing only once. */
export async function loadFirstPage(): Promise<void> {
  if (location.hash === '#/play') PlayPage = (await import('./PlayPage')).default;
}

export function App(): ReactNode {
  return (
    <Router hook={useHashLocation}>
      <Pages />
      <Notices />
    </Router>
  );
}

function Pages(): ReactNode {
  const [location] = useLocation();
  return (
    <div className="flex h-dvh flex-col">
      {!WITHOUT_FRAME.test(location) && <TopBar />}
      <main className="flex min-h-0 flex-1 flex-col">
        <Guarded resetKey={location}>
          <Switch>
            <Route path="/" component={HomePage} />
            <Route path="/learn" component={LearnPage} />
            <Route path="/learn/:slug" component={LessonPage} />
            <Route path="/play" component={PlayPage} />
            <Route path="/inspect" component={InspectPage} />
            <Route path="/glossary/:id?">
              {({ id }) => <ReferencePage section="glossary" wanted={id} />}
            </Route>
            <Route path="/troubleshooting/:id?">
              {({ id }) => <ReferencePage section="troubleshooting" wanted={id} />}
            </Route>
            <Route path="/methods">
              <ReferencePage section="methods" />
            </Route>
            <Route path="/methods/*">{(params) => <MethodPage method={params['*']} />}</Route>
            <Route path="/present">
              <TeachPage section="present" />
            </Route>
            <Route path="/present/:slug" component={PresentPage} />
            <Route path="/teach/:section">{({ section }) => <TeachPage section={section} />}</Route>
            <Route path="/open/:fragment?">
              {({ fragment }) => <OpenPage key={location} fragment={fragment} />}
            </Route>
            <Route path="/embed/:fragment">
              {({ fragment }) => <OpenPage key={location} fragment={fragment} isEmbedded />}
            </Route>
            <Route component={NotFound} />
          </Switch>
        </Guarded>
      </main>
    </div>
  );
}
