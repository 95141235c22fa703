// The page runs in a frame of its own, and speaks JSON-RPC to the host through postMessage.
// A larger app would use the App class of @modelcontextprotocol/ext-apps for that.
export const page = `<!doctype html>
<html lang="en">
<title>Dice</title>
<style>
  body { margin: 0; padding: 20px; font: 14px system-ui; display: grid; gap: 14px; justify-items: center; }
  #dice { display: flex; flex-wrap: wrap; gap: 10px; justify-content: center; }
  .die { display: grid; grid: repeat(3, 10px) / repeat(3, 10px); gap: 3px; padding: 10px;
    border-radius: 13px; background: #0a7468; }
  .pip { border-radius: 50%; background: white; }
  button { font: inherit; padding: 6px 14px; border-radius: 8px; border: 1px solid gray; cursor: pointer; }
</style>
<div id="dice"></div>
<output id="total"></output>
<button id="again">Roll again</button>
<script>
  const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const element = (id) => document.getElementById(id);
  const waiting = new Map();
  let lastId = 0;
  let input = {};

  const send = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const request = (method, params) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      send({ id: lastId, method, params });
    });

  function draw(result) {
    const { faces = [], total } = result?.structuredContent ?? {};
    const pip = (face, place) => PIPS[face].includes(place) ? '<i class="pip"></i>' : '<i></i>';
    const die = (face) => '<div class="die">' + [...Array(9).keys()].map((at) => pip(face, at)).join('') + '</div>';
    element('dice').innerHTML = faces.map(die).join('');
    element('total').textContent = total ? 'Total: ' + total : 'No roll';
    send({ method: 'ui/notifications/size-changed', params: { height: document.body.offsetHeight } });
  }

  function applyTheme({ theme }) {
    if (theme) document.documentElement.style.colorScheme = theme;
  }

  addEventListener('message', ({ source, data }) => {
    if (source !== parent) return;
    if (!data.method) waiting.get(data.id)?.(data.result);
    else if (data.method === 'ui/notifications/tool-input') input = data.params.arguments;
    else if (data.method === 'ui/notifications/tool-result') draw(data.params);
    else if (data.method === 'ui/notifications/host-context-changed') applyTheme(data.params);
    else if ('id' in data) send({ id: data.id, result: {} });
  });

  // The page cannot reach the server. It asks the host, which may ask the user.
  element('again').onclick = () => request('tools/call', { name: 'roll_dice', arguments: input }).then(draw);

  request('ui/initialize', {
    protocolVersion: '2026-01-26',
    appInfo: { name: 'dice-table', version: '1.0.0' },
    appCapabilities: {},
  }).then(({ hostContext }) => {
    applyTheme(hostContext);
    send({ method: 'ui/notifications/initialized' });
  });
</script>
</html>`;
