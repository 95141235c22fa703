/**
 * The frame's only script. It is handed a port and the worker's code. Each message on the port then starts a
 * worker or, if it carries no port of its own, ends one.
 */
export const BOOTSTRAP = `onmessage = ({ source, data: code, ports: [control] }) => {
  if (source !== parent) return;
  const url = URL.createObjectURL(code);
  const workers = new Map();
  control.onmessage = ({ data: id, ports }) => {
    if (ports.length > 0) workers.set(id, new Worker(url)).get(id).postMessage(null, ports);
    else workers.get(id)?.terminate(), workers.delete(id);
  };
};`;

/** Adds to the page's policy, which the frame inherits and which admits the script by its hash. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' blob:; worker-src blob:";

export const FRAME_DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BOOTSTRAP}</script>`;
