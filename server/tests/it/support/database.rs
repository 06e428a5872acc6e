use sqlx::{AssertSqlSafe, Connection, PgConnection};
use url::Url;

/// An empty database, dropped with this value.
pub struct TestDatabase {
    pub url: String,
    pub name: String,
}

fn server_url() -> String {
    std::env::var("DAYBREAK_TEST_POSTGRES").expect("run the tests under bin/with-services")
}

/// As the superuser, outside any test's database.
async fn on_server(statement: String) {
    let mut server = PgConnection::connect(&server_url()).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut server).await.unwrap();
}

impl TestDatabase {
    pub async fn create() -> Self {
        let name = format!("test_{}", service::token::unguessable().to_lowercase());
        on_server(format!("create database {name}")).await;
        let mut url: Url = server_url().parse().unwrap();
        url.set_path(&name);
        Self { url: url.into(), name }
    }

    /// As an outage looks to the site.
    pub async fn set_reachable(&self, reachable: bool) {
        let name = &self.name;
        on_server(format!("alter database {name} allow_connections {reachable}")).await;
        on_server(format!("select pg_terminate_backend(pid, 2000) from pg_stat_activity where datname = '{name}' and not {reachable}")).await;
    }
}

impl Drop for TestDatabase {
    fn drop(&mut self) {
        let statement = format!("drop database {} (force)", self.name);
        _ = std::thread::spawn(|| {
            tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .unwrap()
                .block_on(on_server(statement))
        })
        .join();
    }
}
