export { Button, CopyButton, MoreButton } from './buttons';
export { Confirm, Dialog } from './dialog';
export { Choice, Field, Form, QuerySwitch, Switch } from './fields';
export { Icon } from './icon';
export { NeedsKey } from './key-prompt';
export { Empty, ErrorNotice, Loaded, Loading, Notice } from './notices';
export { formatNumber, plural, someOf } from './numbers';
export { NoSuchPage, Page, useTitle } from './page';
