//! A throwaway PostgreSQL cluster on a Unix socket, which lasts as long as this process.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use super::server::wait_for;

/// The shell's input closes when this process ends, however it ends.
const RUN_UNTIL_INPUT_CLOSES: &str = r#"
    "$1/initdb" --pgdata data --username postgres --auth trust --encoding UTF8 --no-locale --no-sync &&
    "$1/pg_ctl" --pgdata data --options "-k $PWD -h '' -c max_connections=300" --wait start &&
    touch ready || touch failed
    read -r _
    "$1/pg_ctl" --pgdata data --mode immediate --wait stop
    rm -rf "$PWD"
"#;

static CLUSTER: LazyLock<(PathBuf, Child)> = LazyLock::new(|| {
    let programs = programs();
    // A socket's path must be short, and PostgreSQL's own user must be able to reach it.
    let folder = tempfile::Builder::new().prefix("luzhanqi-postgres-").tempdir_in("/tmp").unwrap().keep();
    let log = File::create(folder.join("log")).unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", RUN_UNTIL_INPUT_CLOSES, "sh"]).arg(programs).current_dir(&folder).process_group(0);
    if folder.metadata().unwrap().uid() == 0 {
        // PostgreSQL refuses to run as root.
        let [user, group] = ["-u", "-g"].map(|which| output("id", &[which, "postgres"]).unwrap().parse().unwrap());
        chown(&folder, Some(user), Some(group)).unwrap();
        shell.uid(user).gid(group);
    }
    let shell = shell.stdin(Stdio::piped()).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
    wait_for("PostgreSQL to start", || {
        assert!(!folder.join("failed").exists(), "{}", fs::read_to_string(folder.join("log")).unwrap());
        folder.join("ready").exists().then_some(())
    });
    (folder, shell)
});

pub fn url(database: &str) -> String {
    format!("postgres://postgres@localhost:5432/{database}?host={}", CLUSTER.0.display())
}

/// Debian keeps the server's programs off the PATH.
fn programs() -> PathBuf {
    let debians =
        fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten().map(|version| version.path().join("bin"));
    let configured = output("pg_config", &["--bindir"]).map(PathBuf::from);
    let has_server = |folder: &PathBuf| Path::exists(&folder.join("initdb"));
    debians.chain(configured).find(has_server).expect("these tests need PostgreSQL: apt-get install postgresql")
}

fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
