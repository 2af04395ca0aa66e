import type { Server } from "@/api/types";

export function AddServer() {
  return null;
}

export function EditServer(_: { server: Server }) {
  return null;
}
