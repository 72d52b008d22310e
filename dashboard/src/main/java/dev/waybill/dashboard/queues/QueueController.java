package dev.waybill.dashboard.queues;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Problem;
import dev.waybill.contracts.queues.JobEntry;
import dev.waybill.contracts.queues.QueueEntry;
import dev.waybill.contracts.queues.QueueLimit;
import dev.waybill.contracts.queues.QueueLimits;
import dev.waybill.dashboard.page.Notices;
import dev.waybill.dashboard.page.Show;
import dev.waybill.dashboard.services.Outages;
import dev.waybill.dashboard.services.Refused;
import dev.waybill.dashboard.services.Route;
import dev.waybill.dashboard.services.Service;
import dev.waybill.dashboard.services.Services;
import dev.waybill.dashboard.services.Versioned;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/queues")
class QueueController {

    private final Services services;
    private final Outages outages;
    private final Notices notices;

    QueueController(Services services, Outages outages, Notices notices) {
        this.services = services;
        this.outages = outages;
        this.notices = notices;
    }

    record OfService(Service service, List<JobQueue> queues) {}

    record LimitsForm(
            @Nullable Integer maxAttempts,
            @Nullable Integer max,
            @Nullable Long perMs) {

        /** The form holds only what a person has set, so an empty field goes on following the default. */
        QueueLimits over(QueueLimits defaults) {
            if (max == null && perMs != null) {
                throw Refused.invalid(
                        "A rate needs a number of jobs.", List.of(new Problem.FieldError("/max", "must be filled in")));
            }
            long usualTime =
                    defaults.rateLimit() == null ? 1000 : defaults.rateLimit().perMs();
            return new QueueLimits(
                    maxAttempts, max == null ? null : new QueueLimit(max, requireNonNullElse(perMs, usualTime)));
        }
    }

    @GetMapping
    String list(Model model) {
        List<OfService> lists = new ArrayList<>();
        for (Service service : services.both()) {
            outages.ask(service, asked -> asked.all(Route.to("/queues"), QueueEntry.class))
                    .ifPresent(queues -> lists.add(new OfService(
                            service, queues.stream().map(JobQueue::new).toList())));
        }
        model.addAttribute("lists", lists);
        return "queues/list";
    }

    /** Opens on the failed jobs, if there are any. */
    @GetMapping("/{serviceId}/{name}")
    String show(
            @PathVariable String serviceId,
            @PathVariable String name,
            @RequestParam(required = false) @Nullable String status,
            @RequestParam(required = false) @Nullable String cursor,
            Model model) {
        Service service = services.withId(serviceId);
        Versioned<QueueEntry> read = service.versioned(route(name), QueueEntry.class);
        QueueEntry queue = read.value();
        String shown = requireNonNullElse(status, queue.failed() > 0 ? "failed" : "waiting");
        model.addAttribute("service", service)
                .addAttribute("queue", queue)
                .addAttribute("standing", new JobQueue(queue))
                .addAttribute("version", read.version())
                .addAttribute("shown", shown)
                .addAttribute(
                        "jobs",
                        service.page(
                                        Route.to("/queues/{name}/jobs", name)
                                                .with("status", shown)
                                                .page(cursor),
                                        JobEntry.class)
                                .map(JobPayload::new));
        return "queues/queue";
    }

    @PostMapping("/{serviceId}/{name}/paused")
    ResponseEntity<Void> pause(
            @PathVariable String serviceId, @PathVariable String name, @RequestParam boolean paused) {
        services.withId(serviceId).send(HttpMethod.PUT, route(name), Map.of("paused", paused));
        return notices.stay(name + (paused ? " is paused. Jobs that have started run to their end." : " is resumed."));
    }

    @PostMapping("/{serviceId}/{name}/limits")
    ResponseEntity<Void> limit(@PathVariable String serviceId, @PathVariable String name, LimitsForm form) {
        Service service = services.withId(serviceId);
        QueueLimits defaults = service.get(route(name), QueueEntry.class).defaults();
        service.send(HttpMethod.PUT, route(name).ifUnchanged(), form.over(defaults));
        return notices.stay("The limits are saved.");
    }

    @GetMapping("/{serviceId}/{name}/jobs/{id}")
    String job(@PathVariable String serviceId, @PathVariable String name, @PathVariable long id, Model model) {
        JobEntry job = services.withId(serviceId)
                .find(Route.to("/queues/{name}/jobs/{id}", name, id), JobEntry.class)
                .orElseThrow(() -> Refused.notFound("The job is gone: it was done, or discarded."));
        model.addAttribute("job", job)
                .addAttribute("payload", new JobPayload(job))
                .addAttribute("queueName", name)
                .addAttribute("queuePage", page(serviceId, name));
        return "queues/job";
    }

    @PostMapping("/{serviceId}/{name}/jobs/{id}/{action:retry|discard}")
    ResponseEntity<Void> clear(
            @PathVariable String serviceId,
            @PathVariable String name,
            @PathVariable long id,
            @PathVariable String action,
            @RequestAttribute Show show) {
        Service service = services.withId(serviceId);
        service.post(Route.to("/queues/{name}/jobs/{id}/{action}", name, id, action));
        return action.equals("retry")
                ? notices.goAndFollow(page(serviceId, name), () -> new RetriedJob(service, name, id).outcome(show))
                : notices.go(page(serviceId, name), "Job " + id + " is discarded.");
    }

    private static Route route(String name) {
        return Route.to("/queues/{name}", name);
    }

    private static String page(String serviceId, String name) {
        return "/queues/" + serviceId + "/" + name;
    }
}
