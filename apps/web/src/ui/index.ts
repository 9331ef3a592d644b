export { Button, CopyButton, MoreButton } from './buttons';
export { Confirm, Dialog } from './dialog';
export { Choice, Field, Form, Switch } from './fields';
export { Icon } from './icon';
export { NeedsKey } from './key-prompt';
export { Empty, ErrorNotice, Loaded, Loading, Notice } from './notices';
export { formatNumber, plural } from './numbers';
export { NoSuchPage, Page, useTitle } from './page';
export { reword } from './reword';
