package dev.waybill.delivery.round;

import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.round.RoundRequest;
import dev.waybill.contracts.round.StopState;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Puts parcels on a round: all that were asked for, or none. */
@Service
class PlanRounds {
    private final Rounds rounds;
    private final Shipments shipments;
    private final Directory directory;
    private final AuditLog audit;

    PlanRounds(Rounds rounds, Shipments shipments, Directory directory, AuditLog audit) {
        this.rounds = rounds;
        this.shipments = shipments;
        this.directory = directory;
        this.audit = audit;
    }

    @Transactional
    UUID plan(RoundRequest wanted, Caller caller) {
        if (wanted.shipmentIds().isEmpty()) {
            throw Refusal.invalid("/shipmentIds", "must name at least one parcel");
        }
        UUID id = Ids.next();
        String driver = driverNamed(wanted.driver(), caller);
        rounds.add(id, driver);
        int stops = arrange(id, wanted.shipmentIds());
        audit.record(
                caller,
                "round.planned",
                id,
                Changes.between(null, new Plan(driver, stops))
                        .of("Driver", Plan::driver)
                        .of("Stops to make", Plan::stops));
        return id;
    }

    @Transactional
    void change(UUID id, RoundRequest wanted, @Nullable String ifMatch, Caller caller) {
        Round round = rounds.lock(id);
        EntityTags.requireUnchanged(ifMatch, round.version());
        // A round can still be ended when its driver's account is gone.
        String driver = wanted.driver().equals(round.driver()) ? round.driver() : driverNamed(wanted.driver(), caller);
        var before = new Plan(
                round.driver(), idsOf(id, state -> state == StopState.OPEN).size());
        rounds.revise(id, driver);
        int stops = arrange(id, wanted.shipmentIds());
        audit.record(
                caller,
                "round.changed",
                id,
                Changes.between(before, new Plan(driver, stops))
                        .of("Driver", Plan::driver)
                        .of("Stops to make", Plan::stops));
    }

    private record Plan(String driver, int stops) {}

    /** A stop that was made meanwhile stays as it is. Returns how many are open. */
    private int arrange(UUID id, List<UUID> wanted) {
        Set<UUID> concerned = new HashSet<>(wanted);
        if (concerned.size() < wanted.size()) {
            throw Refusal.invalid("/shipmentIds", "must name each parcel once");
        }
        concerned.addAll(idsOf(id, state -> true));
        Map<UUID, String> titles = new HashMap<>();
        Map<UUID, String> objections = new HashMap<>();
        ByteBudget.inParts(
                List.copyOf(concerned),
                part -> shipments.lock(part).forEach(shipment -> {
                    titles.put(shipment.id(), shipment.consignment().title());
                    Stop.objectionTo(shipment).ifPresent(why -> objections.put(shipment.id(), why));
                }));
        rounds.driversElsewhere(id, wanted)
                .forEach((parcel, driver) -> objections.put(parcel, "is on a round of " + driver));

        Set<UUID> made = idsOf(id, StopState::wasMade);
        List<UUID> open =
                wanted.stream().filter(parcel -> !made.contains(parcel)).toList();
        for (UUID parcel : open) {
            if (!titles.containsKey(parcel)) {
                throw Refusal.invalid("/shipmentIds/" + wanted.indexOf(parcel), "is no shipment's id");
            }
        }
        List<String> refused = open.stream()
                .filter(objections::containsKey)
                .map(parcel -> titles.get(parcel) + " " + objections.get(parcel))
                .toList();
        if (!refused.isEmpty()) {
            throw Refusal.conflict("not_for_a_round", "The round is not saved: " + String.join("; ", refused) + ".");
        }
        if (made.size() + open.size() > RoundRequest.MOST_STOPS) {
            throw Refusal.invalid(
                    "/shipmentIds", "must be at most " + RoundRequest.MOST_STOPS + ", with the stops that were made");
        }
        rounds.arrange(id, open);
        return open.size();
    }

    private Set<UUID> idsOf(UUID round, Predicate<StopState> wanted) {
        return rounds.stopsOf(round).stream()
                .filter(stop -> wanted.test(stop.state()))
                .map(Stop::shipmentId)
                .collect(toSet());
    }

    /** A person or a key with that role, or the owner who drives the van too. */
    private String driverNamed(String name, Caller caller) {
        if (name.equals(caller.actor())) {
            return name;
        }
        directory.refresh();
        return Stream.of(Account.Kind.USER, Account.Kind.KEY)
                .flatMap(kind -> directory.roster().find(kind, name).stream())
                .filter(account -> account.role() == Role.DRIVER)
                .map(Account::name)
                .findFirst()
                .orElseThrow(() -> Refusal.invalid(
                        "/driver", "is not the name of a driver; a new account takes a few seconds to arrive"));
    }
}
