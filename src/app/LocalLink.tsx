import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { notifyError } from '@/state/notices';
import { playground } from '@/state/playground';
import { joinBridge } from '@/state/remote-actions';

/** Where the link that the `mcp-glassbox` command prints arrives. Its token leaves the address bar and the history. */
export default function LocalLink({ params: { token } }: { params: { token: string } }): ReactNode {
  const [, navigate] = useLocation();
  useEffect(() => {
    joinBridge(playground, token).catch(notifyError);
    navigate('/play', { replace: true });
  }, [token, navigate]);
  return null;
}
