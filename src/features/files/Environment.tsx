import { Eye, EyeOff, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { notifyUndoable } from '@/state/notices';
import { projectsOf } from '@/state/projects';
import { IconButton } from '@/ui/Button';
import { parseEnv } from '@/workspace/secrets';
import { AddForm } from './AddForm';
import { Section, type SettingProps } from './Section';

export function Environment({ project: { id, env }, onChange }: SettingProps): ReactNode {
  const text = useText().files.env;
  const projects = projectsOf(useLab());
  const [revealed, setRevealed] = useState<string>();

  const add = (typed: string): string | undefined => {
    const [[name, value] = ['', '']] = Object.entries(parseEnv(typed.includes('=') ? typed : `${typed}=`));
    if (!name || name === '__proto__') return text.malformed;
    if (Object.hasOwn(env, name)) return text.taken;
    onChange({ env: { ...env, [name]: value } });
    return undefined;
  };
  const remove = (name: string): void => {
    const { [name]: value = '', ...rest } = env;
    onChange({ env: rest });
    notifyUndoable(
      (catalogue) => catalogue.editor.deleted(name),
      () => onChange({ env: { [name]: value, ...projects.getState().projects[id]?.env } }),
    );
  };

  return (
    <Section title={text.title} help={text.help}>
      {Object.entries(env).map(([name, value]) => (
        <div key={name} className="flex items-center gap-1">
          <label className="flex min-w-0 flex-1 items-center gap-2 font-mono">
            <span className="w-2/5 shrink-0 text-xs wrap-anywhere">{name}</span>
            <input
              type={revealed === name ? 'text' : 'password'}
              autoComplete="off"
              spellCheck={false}
              placeholder={text.unset}
              value={value}
              onChange={(event) => onChange({ env: { ...env, [name]: event.target.value } })}
              className="field min-w-0 flex-1"
            />
          </label>
          <IconButton
            icon={revealed === name ? EyeOff : Eye}
            label={text.reveal(name)}
            aria-pressed={revealed === name}
            onClick={() => setRevealed(revealed === name ? undefined : name)}
          />
          <IconButton icon={X} label={text.remove(name)} onClick={() => remove(name)} />
        </div>
      ))}
      <AddForm label={text.addLabel} placeholder="API_KEY=value" onAdd={add} />
    </Section>
  );
}
