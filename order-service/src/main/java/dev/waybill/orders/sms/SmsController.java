package dev.waybill.orders.sms;

import static java.util.Objects.requireNonNullElse;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.sms.SavedTemplate;
import dev.waybill.contracts.sms.SmsAccount;
import dev.waybill.contracts.sms.Template;
import dev.waybill.contracts.sms.TextMessage;
import dev.waybill.contracts.sms.Update;
import dev.waybill.messaging.jobs.QueueStatus;
import dev.waybill.messaging.jobs.Queues;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.audit.AuditLog;
import dev.waybill.servicekit.audit.Changes;
import dev.waybill.servicekit.commit.DatabaseClock;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/sms")
@Tag(name = "SMS")
class SmsController {

    record TemplateRequest(
            @NotBlank @Size(max = Wording.MAX_LENGTH) String text,
            @Nullable Boolean enabled) {}

    private final Templates templates;
    private final EditTemplates edit;
    private final TextMessages messages;
    private final SaveMessages save;
    private final Queues queues;
    private final Pace pace;
    private final AuditLog audit;
    private final DatabaseClock clock;
    private final SmsSettings settings;

    SmsController(
            Templates templates,
            EditTemplates edit,
            TextMessages messages,
            SaveMessages save,
            Queues queues,
            Pace pace,
            AuditLog audit,
            DatabaseClock clock,
            SmsSettings settings) {
        this.templates = templates;
        this.edit = edit;
        this.messages = messages;
        this.save = save;
        this.queues = queues;
        this.pace = pace;
        this.audit = audit;
        this.clock = clock;
        this.settings = settings;
    }

    @GetMapping
    @Allow(Role.VIEWER)
    @Operation(summary = "Show whether and how text messages are sent")
    SmsAccount getSmsAccount() {
        Optional<QueueStatus> queue = queues.find(SendMessages.QUEUE);
        String problem = queue.map(
                        status -> status.paused() ? "The queue " + status.name() + " is paused." : status.holdReason())
                .orElse(null);
        return new SmsAccount(
                settings.configured(),
                settings.from(),
                pace.perSecond(),
                settings.quietHours().toString(),
                problem,
                queue.map(QueueStatus::heldUntil).orElse(null),
                queue.filter(QueueStatus::paused).isPresent(),
                queue.map(QueueStatus::failed).orElse(0L));
    }

    @GetMapping("/templates")
    @Allow(Role.VIEWER)
    @Operation(summary = "List the texts of the order updates")
    Page<Template> listTemplates() {
        return new Page<>(templates.all(), null);
    }

    @GetMapping("/templates/{event}")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read the text of an order update")
    ResponseEntity<Template> getTemplate(@PathVariable Update event) {
        Template template = templates.get(event);
        return EntityTags.tagged(template, template.version());
    }

    @PutMapping("/templates/{event}")
    @Operation(summary = "Change the text of an order update, or turn it off with its messages that wait")
    ResponseEntity<SavedTemplate> changeTemplate(
            @PathVariable Update event,
            @Valid @RequestBody TemplateRequest request,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        var saved = edit.put(
                event, TypedText.checked(request.text()), requireNonNullElse(request.enabled(), true), ifMatch, caller);
        return EntityTags.tagged(saved, saved.version());
    }

    @GetMapping("/messages")
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "List text messages, newest first")
    Page<TextMessage> listTextMessages(TextMessages.Filter filter, PageRequest page) {
        return messages.list(filter, page).map(OutgoingText::sms);
    }

    @GetMapping("/messages/{id}")
    @Allow({Role.SHOP, Role.VIEWER})
    @Operation(summary = "Read a text message")
    TextMessage getTextMessage(@PathVariable UUID id) {
        return messages.find(id).map(OutgoingText::sms).orElseThrow(() -> Refusal.notFound("text message " + id));
    }

    @PostMapping("/messages/{id}/retry")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Transactional
    @Operation(summary = "Send a message that was refused, or whose fate is unknown")
    TextMessage retryTextMessage(@PathVariable UUID id, Caller caller) {
        Instant now = clock.now();
        SaveMessages.Change change = save.change(List.of(id), now, message -> retry(message, now)).stream()
                .findAny()
                .orElseThrow(() -> Refusal.notFound("text message " + id));
        audit.record(
                caller,
                "sms.retry",
                id,
                Changes.between(change.before(), change.after()).of("Status", OutgoingText::status));
        return change.after().sms();
    }

    private static OutgoingText retry(OutgoingText message, Instant now) {
        if (!message.sms().retryable()) {
            throw Refusal.conflict(
                    "not_retryable",
                    "Only a failed or unknown message that the provider has not acknowledged can be retried.");
        }
        return message.retried(now);
    }
}
