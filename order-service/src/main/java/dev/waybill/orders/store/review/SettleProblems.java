package dev.waybill.orders.store.review;

import static java.util.stream.Collectors.joining;

import dev.waybill.contracts.store.StoreProblem;
import dev.waybill.contracts.store.StoreProblem.Action;
import dev.waybill.contracts.store.StoreStatus;
import dev.waybill.orders.store.connection.Connection;
import dev.waybill.orders.store.connection.Problems;
import dev.waybill.orders.store.connection.StoreJobs;
import dev.waybill.orders.store.connection.Walk;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.audit.Named;
import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Retries and dismisses problems. */
@Service
class SettleProblems {

    private final Problems problems;
    private final StoreJobs jobs;
    private final AuditLog audit;

    SettleProblems(Problems problems, StoreJobs jobs, AuditLog audit) {
        this.problems = problems;
        this.jobs = jobs;
        this.audit = audit;
    }

    /** Reading an order again also writes back what it owes. */
    @Transactional
    void retry(Connection store, UUID id, Caller caller) {
        StoreProblem problem = allowing(Action.RETRY, store, id);
        if (store.status() != StoreStatus.ACTIVE) {
            throw Refusal.conflict("not_active", "The store is not started. Start it first.");
        }
        if (problem.storeOrderId() == null) {
            jobs.walkNow(store.id(), Walk.CHANGES, Walk.OPEN_ORDERS);
        } else {
            jobs.read(store.id(), List.of(problem.storeOrderId()), StoreJobs.SOON);
        }
        audit.record(caller, "store.retry", new Named(store.id(), store.name()), problem.number());
    }

    @Transactional
    void dismiss(Connection store, UUID id, Caller caller) {
        StoreProblem problem = allowing(Action.DISMISS, store, id);
        problems.dismiss(problem);
        audit.record(
                caller,
                "store.dismiss",
                new Named(store.id(), store.name()),
                Changes.one(
                        problem.number() == null ? "Problem" : "Problem of " + problem.number(), problem.kind(), null));
    }

    StoreProblem allowing(Action action, Connection store, UUID id) {
        StoreProblem problem = problems.get(store, id);
        if (!problem.actions().contains(action)) {
            throw Refusal.conflict(
                    "not_allowed",
                    "This problem takes only: "
                            + problem.actions().stream().map(Action::wireName).collect(joining(", ")) + ".");
        }
        return problem;
    }
}
