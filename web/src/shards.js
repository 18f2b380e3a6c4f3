// Plays a run in several workers at once.

/** @import { Crew, Progress, Reply, Request } from "./engine.js" */

let turns = 0;

/** Plays the shards, and gives what each has played, or else the reply that ended them.
 * @param {Crew} crew
 * @param {Omit<Request, "job">} request
 * @param {number} count
 * @param {(progress: Progress) => void} onProgress
 * @param {(html: string) => void} onChart
 * @returns {Promise<string[] | Reply>} */
export async function playShards(crew, request, count, onProgress, onChart) {
  const turn = ++turns;
  const /** @type {Progress[]} */ progress = [];
  const /** @type {string[]} */ tallies = [];
  let isDrawing = false;
  let isOver = false;

  async function draw() {
    isDrawing = true;
    const reply = await crew.ask({ ...request, job: "chart", turn, played: tallies.filter(Boolean) });
    if (reply.kind === "chart" && reply.html && !isOver) onChart(reply.html);
    isDrawing = false;
  }

  const replies = await Promise.all(
    Array.from({ length: count }, (_, index) =>
      crew.ask({ ...request, job: "shard", shard: `${index + 1}/${count}` }, (news) => {
        if (news.kind === "tally") {
          tallies[index] = news.played;
          return index === 0 && !isDrawing && draw();
        }
        progress[index] = news;
        const slowest = progress.reduce((slowest, next) => (next.fraction < slowest.fraction ? next : slowest));
        onProgress({ ...slowest, games: progress.reduce((sum, { games }) => sum + (games ?? 0), 0) });
      }),
    ),
  );
  isOver = true;
  return replies.find(({ kind }) => kind !== "shard") ?? replies.flatMap((reply) => (reply.kind === "shard" ? reply.played : []));
}
