import { useSyncExternalStore } from "react";
import * as storage from "@/lib/storage";

export const getToken = () => storage.read("token");
export const setToken = (token: string | null) => storage.write("token", token);
export const useToken = () => useSyncExternalStore(storage.subscribe, getToken);
