/** The page's addresses. */
export const paths = {
  home: "/action",
  queue: (queue: string) => `/${queue}`,
  thread: (queue: string, threadId: string) => `/${queue}/${encodeURIComponent(threadId)}`,
  project: (id: string) => `/projects/${encodeURIComponent(id)}`,
  search: "/search",
  models: "/models",
  skills: "/skills",
  plugins: "/plugins",
  folders: "/folders",
  memory: "/memory",
  web: "/web",
  servers: "/servers",
  settings: "/settings",
  notifications: "/settings/notifications",
  outbound: "/settings/outbound",
  welcome: "/welcome",
};
