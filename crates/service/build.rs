fn main() {
    println!("cargo::rerun-if-changed=../../migrations");
    println!("cargo::rerun-if-env-changed=DAYBREAK_CHECK_SQL");
    // Queries are checked against `.sqlx`, never against whatever DATABASE_URL the builder has set.
    // Only `bin/check-sql` asks a database, to write that folder again.
    if std::env::var_os("DAYBREAK_CHECK_SQL").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
