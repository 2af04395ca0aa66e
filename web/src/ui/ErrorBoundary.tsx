import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "./Button";
import { Placeholder } from "./Placeholder";

interface Props {
  fallback?: ReactNode;
  children: ReactNode;
}

export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      this.props.fallback ?? (
        <Placeholder
          icon={TriangleAlert}
          title="This could not be shown"
          action={<Button onClick={() => location.reload()}>Reload</Button>}
        >
          Your threads and drafts are safe. Reload the page to go on.
        </Placeholder>
      )
    );
  }
}
