import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { explorerOf, keyOf, type Call } from '@/state/explorer';
import type { FormState } from '@/state/form-state';
import { uriOf } from '@/state/item-calls';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useServer } from '@/state/servers';
import { Button } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';
import { completersOf } from '@/views/form/completers';
import { readForm } from '@/views/form/read-form';
import { SchemaForm } from '@/views/form/SchemaForm';
import { CallView } from './CallView';
import { ItemHeader, type ItemProps } from './ItemHeader';

const History = lazy(() => import('./History'));
const Subscribe = lazy(() => import('./Subscribe'));

const EMPTY_FORM: FormState = {};
const NO_CALLS: Call[] = [];

export function ItemView(props: ItemProps): ReactNode {
  const { projectId, item, described } = props;
  const { schema, ref } = described;
  const text = useText().explorer;
  const explorer = explorerOf(useLab());
  const key = keyOf(projectId, item);
  const form = useStore(explorer, ({ forms }) => forms[key] ?? EMPTY_FORM);
  const calls = useStore(explorer, (state) => state.calls[key] ?? NO_CALLS);
  const { connection } = useServer(projectId);
  const [tried, setTried] = useState(false);
  const { value, faults } = schema ? readForm(schema, form) : { value: {}, faults: [] };
  const isResource = item.kind === 'resource' || item.kind === 'template';

  const send = (): void => void (value && explorer.getState().run(projectId, item, value));
  const submit = (): void => {
    // Raw JSON is how one sends invalid input on purpose, so it goes as it is.
    const goes = value !== undefined && (form.asJson || faults.length === 0);
    setTried(!goes);
    if (goes) send();
  };
  return (
    <>
      <ItemHeader {...props} />
      <form
        noValidate
        className="space-y-3"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {schema !== undefined && (
          <SchemaForm
            handle="arguments"
            schema={schema}
            state={form}
            onChange={(state) => explorer.getState().setForm(projectId, item, state)}
            showFaults={tried}
            completerOf={ref && completersOf(connection, ref, value)}
          />
        )}
        <div className="flex flex-wrap items-center gap-2">
          <Button type="submit" variant="primary" icon={Play} data-testid="run">
            {text.run[item.kind]}
          </Button>
          {tried && value && faults.length > 0 && <Button onClick={send}>{text.sendAnyway}</Button>}
          {isResource && value && faults.length === 0 && connection?.offers.resources?.subscribe && (
            <Suspense>
              <Subscribe projectId={projectId} item={item} values={value} uri={uriOf(item, value)} />
            </Suspense>
          )}
        </div>
      </form>
      <div aria-live="polite" className="empty:hidden">
        {calls[0] && <CallView {...props} call={calls[0]} />}
      </div>
      <Suspense>{calls.length > 1 && <History projectId={projectId} item={item} calls={calls} />}</Suspense>
    </>
  );
}
