package dev.waybill.servicekit.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.access.Sha256;
import dev.waybill.servicekit.commit.StoredJson;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All accounts and log-outs, as one service held them at one moment. */
public final class Roster {

    private final Map<Account.Id, Account> accounts;
    private final Map<String, Account> keysByHash;
    private final Map<String, List<Long>> logOuts;
    private final String digest;

    Roster(List<Account> accounts, List<LogOut> logOuts) {
        this.accounts = accounts.stream().collect(toMap(Account::id, account -> account));
        this.keysByHash = accounts.stream()
                .filter(account -> account.kind() == Account.Kind.KEY && !account.removed())
                .collect(toMap(Account::sha256, key -> key));
        this.logOuts = logOuts.stream().collect(groupingBy(LogOut::name, mapping(LogOut::began, toList())));
        this.digest = Sha256.hex(Stream.concat(accounts.stream(), logOuts.stream())
                .map(StoredJson::write)
                .sorted()
                .collect(joining())
                .getBytes(UTF_8));
    }

    /** Also one that was removed. */
    public Optional<Account> everHeld(Account.Kind kind, String name) {
        return Optional.ofNullable(accounts.get(new Account.Id(kind, name)));
    }

    public Optional<Account> find(Account.Kind kind, String name) {
        return everHeld(kind, name).filter(account -> !account.removed());
    }

    public Optional<Account> keyWithHash(String sha256) {
        return Optional.ofNullable(keysByHash.get(sha256));
    }

    /** By name, without those that were removed. */
    public List<Account> all(Account.Kind kind) {
        return accounts.values().stream()
                .filter(account -> account.kind() == kind && !account.removed())
                .sorted(Comparator.comparing(account -> account.id().name()))
                .toList();
    }

    /** The names of the people who have the role. */
    public List<String> people(Role role) {
        return all(Account.Kind.USER).stream()
                .filter(person -> person.role() == role)
                .map(Account::name)
                .toList();
    }

    /** The name as the account spells it, if it is that of a person who has the role. */
    public Optional<String> person(String name, Role role) {
        return find(Account.Kind.USER, name)
                .filter(person -> person.role() == role)
                .map(Account::name);
    }

    /** When those of the user's log-ins began that were ended, oldest first. */
    List<Long> logOutsOf(String name) {
        return logOuts.getOrDefault(new Account.Id(Account.Kind.USER, name).name(), List.of());
    }

    /** Equal for two rosters that hold the same. */
    public String digest() {
        return digest;
    }
}
