//! Getting the names of files onto the disk, which syncing a file does not do.

use std::io;
use std::path::Path;

/// Makes what was created, renamed or removed in the folder survive a power cut.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file.
    if cfg!(unix) { std::fs::File::open(folder)?.sync_all() } else { Ok(()) }
}

/// Makes the name of this file or folder survive a power cut.
pub fn sync_name(path: &Path) -> io::Result<()> {
    match std::path::absolute(path)?.parent().map_or(Ok(()), sync_folder) {
        // One may be allowed to pass through a folder, or to drop a file in it, and not to read it.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        synced => synced,
    }
}
