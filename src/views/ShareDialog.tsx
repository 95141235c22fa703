import { Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { SHARED, type Shared } from '@/course/sharing';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { CopyButton } from '@/ui/CopyButton';
import { Dialog } from '@/ui/Dialog';
import { download } from '@/ui/download';
import { Labelled } from '@/ui/Labelled';
import { QrCode } from '@/ui/QrCode';
import { LONGEST_LINK, toFile, toFragment } from '@/workspace/parcel';
import { useClassroomText } from './classroom-text';
import { LocalAddressNote } from './LocalAddressNote';

/** Beyond this a code is too fine for a phone across a room. */
const LONGEST_QR = 700;

function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <div className="flex items-end gap-1">
      <Labelled label={label} className="flex-1">
        <input
          readOnly
          value={value}
          onFocus={(event) => event.target.select()}
          className="field font-mono text-xs"
        />
      </Labelled>
      <CopyButton label={useText().common.copy} text={() => value} />
    </div>
  );
}

interface ShareDialogProps {
  shared: Shared;
  /** Also names the file. */
  title: string;
  about?: string;
  onClose: () => void;
}

export function ShareDialog({ shared, title, about, onClose }: ShareDialogProps): ReactNode {
  const text = useClassroomText().share;
  const [fragment, setFragment] = useState<string>();
  useEffect(() => {
    toFragment(SHARED, shared).then(setFragment, notifyError);
  }, [shared]);
  const linkTo = (page: string): string => `${location.origin}${location.pathname}#/${page}/${fragment}`;
  const save = async (): Promise<void> => {
    const file = toFile(SHARED, shared, title);
    download(file.name, file);
  };
  return (
    <Dialog title={title} closeLabel={useText().common.close} onClose={onClose}>
      <div className="space-y-3">
        {about && <p className="text-muted">{about}</p>}
        {fragment && fragment.length > LONGEST_LINK && <Callout>{text.tooLong}</Callout>}
        {fragment && fragment.length <= LONGEST_LINK && (
          <>
            {fragment.length <= LONGEST_QR && (
              <QrCode text={linkTo('open')} label={text.qr} className="mx-auto size-60 rounded-xl" />
            )}
            <Copyable label={text.link} value={linkTo('open')} />
            {shared.kind === 'playground' && (
              <Copyable
                label={text.embed}
                value={`<iframe src="${linkTo('embed')}" title="MCP Glassbox" width="100%" height="600"></iframe>`}
              />
            )}
            <LocalAddressNote />
          </>
        )}
        <div className="flex items-center gap-3">
          <Button icon={Download} onClick={() => void save().catch(notifyError)}>
            {text.file}
          </Button>
          <p className="text-xs text-muted">{text.fileHelp}</p>
        </div>
      </div>
    </Dialog>
  );
}
