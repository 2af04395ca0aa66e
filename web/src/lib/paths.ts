/** The page's addresses. */
export const paths = {
  home: "/action",
  queue: (queue: string) => `/${queue}`,
  thread: (queue: string, threadId: string) => `/${queue}/${encodeURIComponent(threadId)}`,
  models: "/models",
  servers: "/servers",
};
