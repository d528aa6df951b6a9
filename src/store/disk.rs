//! Files that survive a power cut, and that no other user can read.

use std::path::Path;
use std::{fs, io};

/// Makes what was created, renamed or removed in the folder survive a power cut.
#[cfg(not(windows))]
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    fs::File::open(folder)?.sync_all()
}

/// Windows opens a folder only with this flag, and not every one of its file systems syncs one.
#[cfg(windows)]
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
    let opened =
        fs::File::options().write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder);
    opened.and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Makes the name of this file or folder survive a power cut.
pub fn sync_name(path: &Path) -> io::Result<()> {
    match std::path::absolute(path)?.parent().map_or(Ok(()), sync_folder) {
        // One may be allowed to pass through a folder, or to drop a file in it, and not to read it.
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(()),
        synced => synced,
    }
}

/// Makes a folder and any that lead to it. One that is there already is left as it is.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Tests that a folder could be made and written to, and leaves nothing behind.
pub fn try_writing(folder: &Path) -> io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder);
    tempfile::tempfile_in(existing).map(drop)
}

/// Whether this is a file that every user may read.
pub fn is_open_to_all(path: &Path) -> bool {
    #[cfg(unix)]
    let is_open = |it: &fs::Metadata| std::os::unix::fs::MetadataExt::mode(it) & 0o004 != 0;
    #[cfg(not(unix))]
    let is_open = |_: &fs::Metadata| false;
    fs::metadata(path).is_ok_and(|found| found.is_file() && is_open(&found))
}

/// Shuts everyone but its owner out of a file or folder.
#[cfg(unix)]
pub fn make_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    match fs::metadata(path)?.permissions().mode() {
        mode if mode & 0o077 == 0 => Ok(()),
        mode => match fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700)) {
            // It is someone else's, or on a disk that has no such permissions.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                tracing::warn!(path = %path.display(), %error, "other users can read this");
                Ok(())
            }
            changed => changed,
        },
    }
}

/// There, a file takes the permissions of its folder.
#[cfg(not(unix))]
pub fn make_private(_path: &Path) -> io::Result<()> {
    Ok(())
}
