import { QueryClientProvider } from "@tanstack/react-query";
import { cache } from "@/api/cache";
import { SignInGate } from "@/features/access/SignInGate";
import { ErrorBoundary } from "@/ui/ErrorBoundary";
import { Toaster } from "@/ui/Toast";
import { Shell } from "./Shell";

export function App() {
  return (
    <ErrorBoundary>
      <QueryClientProvider client={cache}>
        <SignInGate>
          <Shell />
        </SignInGate>
        <Toaster />
      </QueryClientProvider>
    </ErrorBoundary>
  );
}
