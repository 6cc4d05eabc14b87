// Stands in for Gemini's model server. A test decides when each request is answered, and how.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { until } from '../support/processes.ts';

export async function startModel() {
  const waiting = [];
  const server = createServer((request, response) => {
    const isForAnswer = request.url.includes(':streamGenerateContent');
    if (isForAnswer) waiting.push({ body: text(request), response });
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    hasRequest: () => waiting.length > 0,
    async nextRequest() {
      const { body, response } = await until(() => waiting.shift());
      const answer = (part) => {
        const candidates = [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }];
        response.writeHead(200, { 'content-type': 'text/event-stream' });
        response.end(`data: ${JSON.stringify({ candidates })}\n\n`);
      };
      return { body: await body, answer };
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
