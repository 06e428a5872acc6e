insert into installation (is_demo) values (current_setting('daybreak.is_demo')::boolean) on conflict do nothing;

-- A number that no instance has cached.
update revisions set revision = pg_current_xact_id()::text::bigint;

-- It may have been sent since the backup was made, so the provider is asked first.
update refunds set state = 'sending', sent_at = now() where state = 'queued';

commit;

-- Their prepared statements name types that no longer exist.
select pg_terminate_backend(pid) from pg_stat_activity
where datname = current_database() and usename = current_user and pid <> pg_backend_pid()
  and backend_type = 'client backend' and not current_setting('daybreak.keeps_types')::boolean;
