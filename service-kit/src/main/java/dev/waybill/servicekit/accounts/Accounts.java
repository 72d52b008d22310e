package dev.waybill.servicekit.accounts;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.access.Role;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The stored roster. */
@Repository
public class Accounts {

    private final JdbcClient db;

    Accounts(JdbcClient db) {
        this.db = db;
    }

    public void put(Account account) {
        db.sql("""
                insert into service_kit.accounts as held
                    (kind, name, created, role, role_version, secret_version, sha256, removed)
                values (?, ?, ?, ?, ?, ?, ?, ?)
                on conflict (kind, lower(name)) do update
                set name = excluded.name, created = excluded.created, role = excluded.role,
                    role_version = excluded.role_version, secret_version = excluded.secret_version,
                    sha256 = excluded.sha256, removed = excluded.removed,
                    last_used_at = case when held.created = excluded.created then held.last_used_at end
                """)
                .params(account.kind().wireName(), account.name(), account.created())
                .params(account.role().wireName(), account.roleVersion(), account.secretVersion())
                .param(account.sha256())
                .param(account.removed())
                .update();
        noteChange();
    }

    void put(LogOut logOut) {
        db.sql("insert into service_kit.log_outs (name, began) values (?, ?) on conflict do nothing")
                .params(logOut.name(), logOut.began())
                .update();
        db.sql("""
                delete from service_kit.log_outs
                where name = :name
                  and began in (select began from service_kit.log_outs where name = :name order by began desc offset :kept)
                """)
                .param("name", logOut.name())
                .param("kept", Roster.LOG_OUTS_KEPT)
                .update();
        noteChange();
    }

    Roster read() {
        List<Account> accounts = db.sql("select * from service_kit.accounts")
                .query(Accounts::accountIn)
                .list();
        List<LogOut> logOuts = db.sql("select name, began from service_kit.log_outs")
                .query(LogOut.class)
                .list();
        return new Roster(accounts, logOuts);
    }

    private void noteChange() {
        db.sql("update service_kit.roster set revision = gen_random_uuid()").update();
    }

    private static Account accountIn(ResultSet row, int number) throws SQLException {
        return new Account(
                WireName.parse(Account.Kind.class, row.getString("kind")),
                row.getString("name"),
                row.getLong("created"),
                WireName.parse(Role.class, row.getString("role")),
                row.getLong("role_version"),
                row.getLong("secret_version"),
                row.getString("sha256"),
                row.getBoolean("removed"));
    }
}
