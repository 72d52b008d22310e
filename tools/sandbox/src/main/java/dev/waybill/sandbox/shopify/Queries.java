package dev.waybill.sandbox.shopify;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.store.Store;
import dev.waybill.sandbox.store.Tally;
import graphql.ExecutionInput;
import graphql.ExecutionResult;
import graphql.GraphQL;
import graphql.GraphQLError;
import graphql.GraphQLException;
import graphql.GraphqlErrorBuilder;
import graphql.ParseAndValidate;
import graphql.execution.RawVariables;
import graphql.execution.preparsed.PreparsedDocumentEntry;
import graphql.language.Document;
import graphql.language.OperationDefinition;
import graphql.normalized.ExecutableNormalizedOperation;
import graphql.normalized.ExecutableNormalizedOperationFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Runs a query if it is valid, and if its shop can pay for it. */
final class Queries {

    private static final int STANDARD_PLAN = 100;
    private static final int DOCUMENTS_KEPT = 200;

    private final Map<String, Bucket> buckets = new ConcurrentHashMap<>();
    private final Map<String, Document> valid = new ConcurrentHashMap<>();

    record Call(
            String query,
            @Nullable String operationName,
            @Nullable Map<String, Object> variables) {

        Call {
            query = requireNonNullElse(query, "");
        }
    }

    JsonNode run(Store store, Call call) {
        var input = ExecutionInput.newExecutionInput(call.query())
                .operationName(call.operationName())
                .variables(requireNonNullElse(call.variables(), Map.of()))
                .root(new Root(new Shop(store)).fields())
                .build();
        var document = valid.get(call.query());
        if (document == null) {
            var parsed = ParseAndValidate.parseAndValidate(Schema.ADMIN, input);
            if (parsed.isFailure()) {
                return errors(parsed.getErrors());
            }
            document = requireNonNull(parsed.getDocument());
            if (valid.size() < DOCUMENTS_KEPT) {
                valid.put(call.query(), document);
            }
        }
        try {
            var operation = ExecutableNormalizedOperationFactory.createExecutableNormalizedOperationWithRawVariables(
                    Schema.ADMIN, document, call.operationName(), RawVariables.of(input.getVariables()));
            return charge(store, operation, new PreparsedDocumentEntry(document), input);
        } catch (GraphQLException wrongVariables) {
            return errors(List.of(GraphqlErrorBuilder.newError()
                    .message("%s", wrongVariables.getMessage())
                    .build()));
        }
    }

    private JsonNode charge(
            Store store,
            ExecutableNormalizedOperation operation,
            PreparsedDocumentEntry document,
            ExecutionInput input) {
        var fields = operation.getTopLevelFields();
        boolean mutation = operation.getOperation() == OperationDefinition.Operation.MUTATION;
        long requested = mutation ? (long) Cost.OF_A_MUTATION * fields.size() : Cost.requested(fields);
        if (requested > Cost.MOST) {
            return errors(List.of(new QueryError(
                            "MAX_COST_EXCEEDED",
                            "Query cost is " + requested + ", which exceeds the single query max cost limit (1000).")
                    .asError()));
        }
        var bucket = buckets.computeIfAbsent(store.name(), name -> new Bucket());
        int perSecond = store.door().conditions().pointsPerSecond().orElse(STANDARD_PLAN);
        ObjectNode reply;
        Long actual = null;
        if (bucket.take(requested, perSecond)) {
            reply = json(GraphQL.newGraphQL(Schema.ADMIN)
                    .preparsedDocumentProvider((unused, parse) -> CompletableFuture.completedFuture(document))
                    .build()
                    .execute(input));
            actual = mutation ? requested : Math.min(requested, Cost.actual(fields, reply.path("data")));
            bucket.giveBack(requested - actual);
        } else {
            store.door().tally().count(Tally.Of.THROTTLED, 1);
            reply = errors(List.of(new QueryError("THROTTLED", "Throttled").asError()));
        }
        reply.putObject("extensions")
                .putObject("cost")
                .put("requestedQueryCost", requested)
                .put("actualQueryCost", actual)
                .set("throttleStatus", bucket.status(perSecond));
        return reply;
    }

    private static ObjectNode errors(List<GraphQLError> errors) {
        return json(ExecutionResult.newExecutionResult().errors(errors).build());
    }

    private static ObjectNode json(ExecutionResult result) {
        return Json.MAPPER.valueToTree(result.toSpecification());
    }
}
