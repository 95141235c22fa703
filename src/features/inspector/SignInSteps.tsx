import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { remoteText } from '@/i18n/remote';
import { useText } from '@/state/language';
import type { AuthStep, HttpEvent } from '@/wire/events';

const STEPS = ['challenge', 'resource', 'issuer', 'register', 'authorize', 'token'] as const;

function stepOf({ purpose, step, status, headers }: HttpEvent): AuthStep | 'challenge' | undefined {
  const challenges = status === 401 || (status === 403 && 'www-authenticate' in headers);
  if (purpose === 'mcp' && challenges) return 'challenge';
  return [...STEPS, 'refresh' as const].find((known) => known === step);
}

/** Where an HTTP event stands in the authorization flow, and what it is for. */
export function SignInSteps({ event }: { event: HttpEvent }): ReactNode {
  const text = remoteText(useText()).steps;
  const step = stepOf(event);
  if (!step) return null;
  const reached = STEPS.indexOf(step === 'refresh' ? 'token' : step);
  return (
    <div data-testid="sign-in-step" data-step={step} className="space-y-2.5 rounded-xl bg-surface p-3">
      <ol aria-label={text.title} className="grid grid-cols-6 gap-1">
        {STEPS.map((other, at) => (
          <li key={other} aria-current={at === reached && 'step'} className="space-y-1 text-2xs">
            <span className={clsx('block h-1 rounded-full', at <= reached ? 'bg-host' : 'bg-line-strong')} />
            <span
              className={clsx(
                'block wrap-anywhere',
                at === reached ? 'font-semibold text-host' : 'text-muted',
              )}
            >
              {at + 1} {text[at === reached ? step : other].name}
            </span>
          </li>
        ))}
      </ol>
      <p className="text-pretty">{text[step].about}</p>
    </div>
  );
}
