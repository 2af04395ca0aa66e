import { type Trial, useChooseModel, useTrial } from "@/api/models";
import type { Provider } from "@/api/types";

export interface ConnectProps {
  provider: Provider;
  onConnected(trial: Trial): void;
}

/** Tests a model, and makes it the default if it can use tools. */
export function useConnect(onConnected: ConnectProps["onConnected"]) {
  const trial = useTrial();
  const choose = useChooseModel();

  function accept(result: Trial) {
    choose.mutate(result.model, { onSuccess: () => onConnected(result) });
  }

  function test(model: string) {
    choose.reset();
    trial.mutate(model, { onSuccess: (result) => result.used_tool && accept(result) });
  }

  return { trial, test, accept, busy: trial.isPending || choose.isPending, error: choose.error };
}
