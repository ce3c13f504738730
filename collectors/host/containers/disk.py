"""A running container's files, read with the rights that its users have on the host."""

import os

from collectors.host.containers.discovery import Container
from collectors.host.containers.id_maps import SAME_IDS
from collectors.host.disk import ANYONE, SEARCH, SUPERUSER, Ownership, Rights
from collectors.host.native_disk import NativeDisk


class ContainerDisk(NativeDisk):
    """Rights and owners are in the container's own ids. It keeps no handle, since one would keep the mounts busy."""

    def __init__(self, container: Container) -> None:
        super().__init__(f"{container.folder}/root")
        self._container = container
        self.root_uid = container.uids.outside(0) or 0
        self._mapped: dict[Rights, Rights] = {}
        # Where the ids are the host's, no map stands between its owner and other users' files.
        self._ceiling = Rights(frozenset({container.owner})) if container.owner and container.uids == SAME_IDS else None

    def open_top(self, top: str) -> int:
        """Its owner can make any folder that they can name its root, even one that they may not enter."""
        handle = super().open_top(top)
        try:
            if not self._container.is_running():
                raise FileNotFoundError(top)
            status, owner = self.folder_status(handle), Rights(frozenset({self._container.owner}))
            if not (super().allows(owner, handle, status, SEARCH) or self.allows(SUPERUSER, handle, status, SEARCH)):
                raise PermissionError(top)
        except BaseException:
            os.close(handle)
            raise
        return handle

    def location(self, real: str) -> str:
        return self.root + (real or "/")

    def allows(self, rights: Rights, handle: int, status: Ownership, access: int) -> bool:
        """As the kernel would judge: a container's root has power only over files whose owner and group it maps."""
        if self._ceiling and not super().allows(self._ceiling, handle, status, access):
            return False
        if rights is ANYONE:
            return self.open_to_everyone("", status, access)
        uids, gids = self._container.uids, self._container.gids
        if 0 in rights.uids and uids.inside(status.st_uid) is not None and gids.inside(status.st_gid) is not None:
            return True
        if rights not in self._mapped:
            self._mapped[rights] = Rights(
                frozenset(uid for uid in map(uids.outside, rights.uids) if uid is not None),
                frozenset(gid for gid in map(gids.outside, rights.gids) if gid is not None),
            )
        return super().allows(self._mapped[rights], handle, status, access)

    def owner(self, real: str, status: Ownership) -> str:
        return self._container.uids.shown_inside(status.st_uid)

    def unchanged(self, stamps: dict[str, int]) -> bool:
        """The top is a link in `/proc`, which must be followed."""
        return super().unchanged({real or "/": stamp for real, stamp in stamps.items()})
