package dev.waybill.servicekit.parked;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.operations.Discarded;
import dev.waybill.contracts.operations.ParkedCause;
import dev.waybill.contracts.operations.ParkedEntry;
import dev.waybill.contracts.operations.Replayed;
import dev.waybill.messaging.Message;
import dev.waybill.messaging.inbox.ParkedMessage;
import dev.waybill.messaging.inbox.ParkedMessages;
import dev.waybill.messaging.inbox.ParkedSelection;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.idempotency.InSteps;
import dev.waybill.servicekit.paging.PageRequest;
import dev.waybill.servicekit.problem.Refusal;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/messages/parked")
@Tag(name = "Parked messages")
class ParkedController {

    private static final int PREVIEW_BYTES = 2_000;

    private final ParkedMessages parked;
    private final ClearParked clear;

    ParkedController(ParkedMessages parked, ClearParked clear) {
        this.parked = parked;
        this.clear = clear;
    }

    @GetMapping
    @Allow(Role.VIEWER)
    @Operation(summary = "List the messages that could not succeed, oldest first")
    Page<ParkedEntry> listParkedMessages(@RequestParam(required = false) @Nullable String cause, PageRequest page) {
        long after = page.after(Long::valueOf).orElse(0L);
        var rows = parked.list(new ParkedSelection(null, cause), after, page.fetchSize(), PREVIEW_BYTES);
        return page.page(rows.map(ParkedController::entryOf), ParkedEntry::id);
    }

    @GetMapping("/causes")
    @Allow(Role.VIEWER)
    @Operation(summary = "Count the parked messages of each cause")
    Page<ParkedCause> listParkedCauses(PageRequest page) {
        var rows = parked.causes(page.after(String::valueOf).orElse(null), page.fetchSize());
        return page.page(rows, group -> group.cause())
                .map(group -> new ParkedCause(group.cause(), group.count(), group.oldest()));
    }

    @GetMapping("/{id}")
    @Allow(Role.VIEWER)
    @Operation(summary = "Read a parked message")
    ParkedEntry getParkedMessage(@PathVariable long id) {
        return entryOf(find(id));
    }

    @GetMapping("/{id}/body")
    @Allow(Role.VIEWER)
    @Operation(summary = "Download the bytes that a parked message came with")
    @ApiResponse(
            responseCode = "200",
            description = "The bytes",
            content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM_VALUE))
    ResponseEntity<byte[]> getParkedBody(@PathVariable long id) {
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_OCTET_STREAM)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=message-" + id)
                .body(find(id).message().body());
    }

    @PostMapping("/{id}/replay")
    @InSteps
    @Operation(summary = "Handle a parked message again", description = "409 `replay_failed` if it stays parked.")
    Replayed replayParkedMessage(@PathVariable long id, Caller caller) {
        Replayed result = clear.replay(ParkedSelection.of(id), caller);
        if (result.replayed() == 0) {
            throw Refusal.conflict("replay_failed", "The message failed again, and stays parked: " + find(id).reason());
        }
        return result;
    }

    @PostMapping("/{id}/discard")
    @Operation(summary = "Delete a parked message for good")
    Discarded discardParkedMessage(@PathVariable long id, Caller caller) {
        if (clear.discard(ParkedSelection.of(id), caller) == 0) {
            throw notParked(id);
        }
        return new Discarded(1);
    }

    @PostMapping("/replay")
    @InSteps
    @Operation(
            summary = "Handle parked messages again, by ids or by cause",
            description = "Those that fail again stay parked.")
    Replayed replayParkedMessages(@Valid @RequestBody ParkedChoice choice, Caller caller) {
        return clear.replay(choice.selection(), caller);
    }

    @PostMapping("/discard")
    @Operation(summary = "Delete parked messages for good, by ids or by cause")
    Discarded discardParkedMessages(@Valid @RequestBody ParkedChoice choice, Caller caller) {
        return new Discarded(clear.discard(choice.selection(), caller));
    }

    private ParkedMessage find(long id) {
        return parked.find(id).orElseThrow(() -> notParked(id));
    }

    private static Refusal notParked(long id) {
        return Refusal.notFound("parked message " + id);
    }

    private static ParkedEntry entryOf(ParkedMessage parked) {
        Message message = parked.message();
        return new ParkedEntry(
                parked.id(),
                parked.source(),
                message.topic(),
                message.subject(),
                parked.reason(),
                parked.cause(),
                parked.parkedAt(),
                parked.bodyBytes(),
                new String(message.body(), 0, Math.min(message.body().length, PREVIEW_BYTES), UTF_8));
    }
}
