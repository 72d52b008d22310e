package dev.waybill.delivery.round;

import static java.util.stream.Collectors.toSet;

import dev.waybill.contracts.round.RoundRequest;
import dev.waybill.contracts.round.StopState;
import dev.waybill.delivery.shipment.Shipments;
import dev.waybill.delivery.staff.Person;
import dev.waybill.delivery.staff.Staff;
import dev.waybill.messaging.budget.ByteBudget;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.commit.Ids;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Puts parcels on a round: all that were asked for, or none. */
@Service
class PlanRounds {
    private final Rounds rounds;
    private final Shipments shipments;
    private final AuditLog audit;
    private final Staff staff;

    PlanRounds(Rounds rounds, Shipments shipments, AuditLog audit, Staff staff) {
        this.rounds = rounds;
        this.shipments = shipments;
        this.audit = audit;
        this.staff = staff;
    }

    @Transactional
    UUID plan(RoundRequest wanted, Caller caller) {
        if (wanted.shipmentIds().isEmpty()) {
            throw Refusal.invalid("/shipmentIds", "must name at least one parcel");
        }
        UUID id = Ids.next();
        Person driver = driverNamed(wanted.driver(), caller).orElseThrow(PlanRounds::noDriver);
        rounds.add(id, driver);
        int stops = arrange(id, wanted.shipmentIds());
        audit.record(
                caller,
                "round.planned",
                id,
                Changes.between(null, new Plan(driver.name(), stops))
                        .of("Driver", Plan::driver)
                        .of("Stops to make", Plan::stops));
        return id;
    }

    @Transactional
    void change(UUID id, RoundRequest wanted, @Nullable String ifMatch, Caller caller) {
        Round round = rounds.lock(id);
        EntityTags.requireUnchanged(ifMatch, round.version());
        Person driver = driverOf(round, wanted, caller);
        var before = new Plan(
                round.driver().name(),
                idsOf(id, state -> state == StopState.OPEN).size());
        rounds.revise(round, driver);
        int stops = arrange(id, wanted.shipmentIds());
        audit.record(
                caller,
                "round.changed",
                id,
                Changes.between(before, new Plan(driver.name(), stops))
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

    /** A round can be changed when its driver's account is gone, and ending it hands it to no namesake. */
    private Person driverOf(Round round, RoundRequest wanted, Caller caller) {
        Optional<Person> named = driverNamed(wanted.driver(), caller);
        if (!wanted.driver().equals(round.driver().name())) {
            return named.orElseThrow(PlanRounds::noDriver);
        }
        return wanted.shipmentIds().isEmpty() ? round.driver() : named.orElse(round.driver());
    }

    /** A person or a key with that role, or the owner who drives the van too. */
    private Optional<Person> driverNamed(String name, Caller caller) {
        return name.equals(caller.actor()) ? Optional.of(staff.of(caller)) : staff.named(name, Role.DRIVER);
    }

    private static Refusal noDriver() {
        return Refusal.invalid("/driver", "is not the name of a driver; a new account takes a few seconds to arrive");
    }
}
