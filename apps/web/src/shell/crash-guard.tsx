import { Component, type ReactNode } from 'react';
import { Button, Page } from '../ui';

/** Keeps a fault in one view from blanking the whole page. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, { readonly crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Page title="This page broke" lead="Your books and games are on the server, and are safe." narrow>
        <div className="row">
          <Button look="primary" onClick={() => location.reload()}>
            Load it again
          </Button>
        </div>
      </Page>
    );
  }
}
