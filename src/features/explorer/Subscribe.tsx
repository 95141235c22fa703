import { Bell, BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Item } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { subscriptionKey, subscriptionsOf } from '@/state/subscriptions';
import { Button } from '@/ui/Button';
import type { JsonObject } from '@/wire/json';

export default function Subscribe({
  projectId,
  uri,
  item,
  values,
}: {
  projectId: string;
  uri: string;
  item: Item;
  values: JsonObject;
}): ReactNode {
  const text = useText();
  const store = subscriptionsOf(useLab());
  const { subscribe, unsubscribe } = store.getState();
  const subscription = useStore(store, (state) => state.subscriptions[subscriptionKey(projectId, uri)]);
  return (
    <>
      <Button
        icon={subscription ? BellOff : Bell}
        onClick={() =>
          subscription ? unsubscribe(projectId, uri) : void subscribe(projectId, uri, { item, values })
        }
      >
        {subscription ? text.explorer.unsubscribe : text.explorer.subscribe}
      </Button>
      {subscription && (
        <span className={`text-xs ${subscription.trouble ? 'text-danger' : 'text-muted'}`}>
          {subscription.trouble?.(text) ?? text.explorer.updates(subscription.updates)}
        </span>
      )}
    </>
  );
}
