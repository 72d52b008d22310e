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
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All accounts and log-outs, as one service held them at one moment. */
public final class Roster {

    /** For each name. To end a log-in beyond these ends every older one too, so that the list stays short. */
    static final int LOG_OUTS_KEPT = 20;

    private final Map<Account.Id, Account> accounts;
    private final Map<String, Account> keysByHash;
    private final Map<String, List<Long>> logOuts;
    private final String digest;

    Roster(List<Account> accounts, List<LogOut> logOuts) {
        this.accounts = accounts.stream().collect(toMap(Account::id, account -> account));
        this.keysByHash = all(Account.Kind.KEY).stream().collect(toMap(Account::sha256, key -> key));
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

    /** Whether the person was removed or changed since their account had this version. A newer one may be on its way. */
    public boolean hasEnded(String name, long version) {
        return everHeld(Account.Kind.USER, name)
                .filter(person -> person.removed() ? person.version() >= version : person.version() > version)
                .isPresent();
    }

    boolean holds(LogOut logOut) {
        List<Long> ended = logOuts.getOrDefault(logOut.name(), List.of());
        return ended.contains(logOut.began())
                || (ended.size() >= LOG_OUTS_KEPT && logOut.began() < Collections.min(ended));
    }

    /** The accounts as they must be stored here once the other's are known too, where that is a change. */
    List<Account> learnedFrom(Roster other) {
        return other.accounts.values().stream()
                .map(theirs -> accounts.getOrDefault(theirs.id(), theirs).merge(theirs))
                .filter(merged -> !merged.equals(accounts.get(merged.id())))
                .toList();
    }

    List<Account> accounts() {
        return List.copyOf(accounts.values());
    }

    List<LogOut> logOuts() {
        return logOuts.entrySet().stream()
                .flatMap(ended -> ended.getValue().stream().map(began -> new LogOut(ended.getKey(), began)))
                .toList();
    }

    boolean isEmpty() {
        return accounts.isEmpty() && logOuts.isEmpty();
    }

    /** Equal for two rosters that hold the same. */
    String digest() {
        return digest;
    }
}
