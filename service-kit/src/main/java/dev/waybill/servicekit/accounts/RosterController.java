package dev.waybill.servicekit.accounts;

import dev.waybill.contracts.people.CopyState;
import dev.waybill.contracts.people.LogInState;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.restore.Continuity;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionOperations;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** On both services, so that the dashboard can do without either. */
@RestController
@RequestMapping("/api/v1")
@Tag(name = "People and keys")
class RosterController {

    private final Directory directory;
    private final ChangeRoster roster;
    private final Accounts accounts;
    private final Comparisons comparisons;
    private final Continuity continuity;
    private final TransactionOperations transactions;

    RosterController(
            Directory directory,
            ChangeRoster roster,
            Accounts accounts,
            Comparisons comparisons,
            Continuity continuity,
            TransactionOperations transactions) {
        this.directory = directory;
        this.roster = roster;
        this.accounts = accounts;
        this.comparisons = comparisons;
        this.continuity = continuity;
        this.transactions = transactions;
    }

    @GetMapping("/log-ins/{name}/{began}")
    @Operation(
            summary = "Tell whether a log-in to the dashboard has ended",
            description = "`began` is in microseconds since 1970. `version` is that of a stored account at the time.")
    LogInState getLogIn(
            @PathVariable String name,
            @PathVariable long began,
            @RequestParam(required = false) @Nullable Long version) {
        Roster known = directory.trusted();
        return new LogInState(
                known.holds(new LogOut(name, began)) || (version != null && known.hasEnded(name, version)));
    }

    @DeleteMapping("/log-ins/{name}/{began}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "End a log-in to the dashboard")
    void endLogIn(@PathVariable String name, @PathVariable long began) {
        if (!name.matches("[\\w.@-]{1,64}")) {
            throw Refusal.notFound("such user");
        }
        transactions.executeWithoutResult(transaction -> roster.put(new LogOut(name, began)));
    }

    @GetMapping("/accounts/unconfirmed")
    @Operation(summary = "List the people and keys whose last change the other service has not confirmed")
    CopyState getUnconfirmedAccounts() {
        List<Account> behind = comparisons.theirs().learnedFrom(accounts.read());
        return new CopyState(
                namesOf(Account.Kind.USER, behind),
                namesOf(Account.Kind.KEY, behind),
                comparisons.read().inDoubt(continuity.footing()));
    }

    private static List<String> namesOf(Account.Kind kind, List<Account> accounts) {
        return accounts.stream()
                .filter(account -> account.kind() == kind)
                .map(Account::name)
                .sorted()
                .toList();
    }
}
