use super::*;
use crate::model::Language;
use crate::render::Theme;

fn load(file: impl AsRef<[u8]>, flags: Flags, token: Option<&str>) -> anyhow::Result<Settings> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    std::fs::write(&path, file).unwrap();
    let flags = Flags { config: Some(path.display().to_string()), ..flags };
    Settings::gather(&flags, token.map(String::from))
}

fn fault(file: &str) -> String {
    load(file, Flags::default(), None).err().expect("it should be refused").to_string()
}

#[test]
fn the_example_is_valid_shows_every_setting_and_states_the_defaults() {
    let example = include_str!("../../config.example.toml");
    let uncommented = example
        .lines()
        .map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line));
    let uncommented = Vec::from_iter(uncommented).join("\n");
    for name in <Key as strum::VariantNames>::VARIANTS {
        assert!(
            uncommented.contains(&format!("\n{} = ", name.split_once('.').unwrap().1)),
            "{name}"
        );
    }
    let [usual, shown] =
        [example, &uncommented].map(|file| load(file, Flags::default(), None).unwrap());
    let figures = |s: &Settings| {
        (
            s.requests_per_minute,
            s.backups.every_hours,
            s.backups.keep,
            s.defaults.language,
            s.defaults.theme,
        )
    };
    assert_eq!(figures(&usual), (300, 24, 7, Language::En, Theme::Classic));
    assert_eq!(figures(&shown), figures(&usual));
}

#[test]
fn a_file_reads_alike_however_it_was_saved_or_pasted() {
    let clean = "[discord]\ntoken = \"a.b.c\"\n[backup]\nkeep = 3\n";
    for file in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.replace("\"a.b.c\"", "“a.b.c”").replace(' ', "\u{a0}").into_bytes(),
        format!("```toml\n{clean}```").into_bytes(),
        clean.replace("a.b.c", " Bot 'a.b.c' ").replace('3', "\"3\"").into_bytes(),
    ] {
        let settings = load(&file, Flags::default(), None).unwrap();
        assert_eq!((settings.token.as_deref(), settings.backups.keep), (Ok("a.b.c"), 3));
    }
}

#[test]
fn flags_and_the_environment_beat_the_file_unless_they_are_empty() {
    let file = "[discord]\ntoken = 'file'\nshards = '0-1/4'\n[limits]\nrequests_per_minute = 5";
    let flags =
        Flags { rate_limit: Some("0".into()), shards: Some(String::new()), ..Flags::default() };
    let settings = load(file, flags, Some("outside")).unwrap();
    assert_eq!((settings.token.as_deref(), settings.requests_per_minute), (Ok("outside"), 0));
    assert_eq!(settings.shards, Some(Shards { ours: 0..=1, total: 4 }));
}

#[test]
fn a_path_in_the_file_is_relative_to_the_file() {
    let settings = load("[store]\npath = 'games'", Flags::default(), None).unwrap();
    assert!(settings.data.is_absolute() && settings.backups.path.ends_with("games/backups"));
}

#[test]
fn a_windows_path_is_never_read_as_another() {
    for key in ["store.path", "backup.path", "discord.token_file"] {
        for path in [r"D:\backups\freecell", r"bots\new", r"C:\Users\me"] {
            assert!(fault(&format!("{key} = \"{path}\"")).contains("single quotes"), "{path}");
        }
        let quoted = load(format!(r"{key} = 'D:\backups'"), Flags::default(), None);
        assert_eq!(quoted.is_ok(), cfg!(windows));
    }
}

#[test]
fn every_mistake_is_named_with_its_line_and_cure() {
    let said = fault(
        "token = 'x'\n[store]\npth = 'x'\n[defualts]\n[defaults]\ntheme = 'contrsat'\n[backup]\nkeep = 0\n[discord]\nshards = '2-2/2'\nlisten = 'x'",
    );
    for expected in [
        "line 1: there is no setting \"token\". Did you mean token under [discord]?",
        "line 3: there is no setting \"store.pth\". Did you mean path under [store]?",
        "line 4: there is no section \"defualts\". Did you mean [defaults]?",
        "line 6: defaults.theme: \"contrsat\" is not one of classic, dark, contrast. Did you mean contrast?",
        "line 8: backup.keep: \"0\" is not a whole number from 1",
        "line 11: there is no setting \"discord.listen\". Did you mean listen under [monitor]?",
        "line 10: discord.shards: \"2-2/2\" is not a range of shards",
    ] {
        assert!(said.contains(expected), "{expected} is not in:\n{said}");
    }
}

#[test]
fn no_fault_quotes_a_secret() {
    let secret = "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gabcde.notARealTokenButAsLongAsOne0123456789";
    for file in [
        "[discord]\ntoken = @",
        "[discord]\ntoken = \"@",
        "@",
        "'@' = 1",
        "[defaults]\ntheme = '@'",
        "@ = 1",
        "[@]",
    ] {
        let said = fault(&file.replace('@', secret));
        assert!(secret.split('.').skip(1).all(|part| !said.contains(part)), "{said}");
    }
    assert!(!fault("[store]\npath = 'postgres://me:hunter2@localhost/db'").contains("hunter2"));
    let misplaced =
        load(format!("[discord]\ntoken_file = '{secret}'"), Flags::default(), None).unwrap();
    assert!(!misplaced.token.unwrap_err().contains("notAReal"));
}

#[test]
fn a_byte_that_is_not_utf_8_matters_only_outside_comments() {
    assert!(load(b"# Caff\xe8\n[backup]\nkeep = 3", Flags::default(), None).is_ok());
    for file in [&b"[store]\npath = 'caff\xe8'"[..], b"[store]\npath = \x93games\x94"] {
        let said = load(file, Flags::default(), None).err().unwrap().to_string();
        assert!(said.contains("line 2") && said.contains("as UTF-8"), "{said}");
    }
}

#[test]
fn the_order_of_the_file_does_not_matter() {
    let file = "[backup]\npath = '/b'\n[discord]\ntoken = 'word'\ntoken_file = 'none'";
    let settings = load(file, Flags { data: Some("/d".into()), ..Flags::default() }, None).unwrap();
    assert_eq!((settings.token.as_deref(), &*settings.backups.path), (Ok("word"), Path::new("/b")));
}

#[test]
#[cfg(unix)]
fn a_file_with_a_secret_is_closed_to_others_unless_only_its_group_can_read_it() {
    use std::os::unix::fs::PermissionsExt;

    for (settings, before, after) in [
        ("discord.token = 'x'", 0o644, [0o600, 0o644]),
        ("store.database_url = 'postgres://me:x@host/db'", 0o664, [0o600, 0o664]),
        ("discord.token_file = 'token'", 0o644, [0o644, 0o600]),
        ("discord.token = 'x'", 0o640, [0o640, 0o640]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let files = ["config.toml", "token"].map(|name| folder.path().join(name));
        for file in &files {
            std::fs::write(file, settings).unwrap();
            std::fs::set_permissions(file, PermissionsExt::from_mode(before)).unwrap();
        }
        let flags = Flags { config: Some(files[0].display().to_string()), ..Flags::default() };
        Settings::gather(&flags, None).unwrap().protect_secrets();
        let modes = files.map(|file| file.metadata().unwrap().permissions().mode() & 0o777);
        assert_eq!(modes, after, "{settings}");
    }
}
