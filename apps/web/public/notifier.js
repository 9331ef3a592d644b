// Shows "Your turn" on phones, and opens the game when that is tapped. It handles no request and keeps nothing.
self.addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((tabs) => {
      const open = tabs.find(({ url }) => url.startsWith(notification.data));
      return open ? open.focus() : self.clients.openWindow(notification.data);
    }),
  );
});
