// The page speaks JSON-RPC to the host, through postMessage.
export const page = `<!doctype html>
<html lang="en" style="color-scheme: light dark; font: 28px system-ui">
<title>Gauge</title>
<meter id="bar" max="100" style="width: 100%"></meter>
<output id="label">No structuredContent came.</output>
<script>
  const send = (body) => parent.postMessage({ jsonrpc: '2.0', ...body }, '*');

  addEventListener('message', ({ data }) => {
    if (data.id === 1) send({ method: 'ui/notifications/initialized' });
    const degrees = data.params?.structuredContent?.degrees;
    if (degrees === undefined) return;
    document.getElementById('bar').value = degrees;
    document.getElementById('label').value = degrees + '°C';
  });

  send({
    id: 1,
    method: 'ui/initialize',
    params: {
      protocolVersion: '2026-01-26',
      appInfo: { name: 'gauge', version: '1.0.0' },
      appCapabilities: {},
    },
  });
</script>
</html>`;
