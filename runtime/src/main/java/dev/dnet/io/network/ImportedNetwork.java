package dev.dnet.io.network;

import dev.dnet.finding.Finding;
import dev.dnet.io.InputFile;
import dev.dnet.model.Definition;
import dev.dnet.model.Model;
import dev.dnet.model.Variable;
import java.util.List;

/**
 * What a network file holds.
 *
 * @param definitions tables, and Dirichlet weights where the file has them, in the order of the variables
 * @param findings warnings about how the file was read
 */
public record ImportedNetwork(
        String name, List<Variable> variables, List<Definition> definitions, List<Finding> findings) {

    /** Reads a file in the format that its extension names. */
    public static ImportedNetwork read(InputFile file) {
        return NetworkFormat.draft(file).finish(true);
    }

    /** Reads variables and parents only: each table is left to be learned, and the file's numbers are not judged. */
    public static ImportedNetwork readStructure(InputFile file) {
        return NetworkFormat.draft(file).finish(false);
    }

    /** A builder that holds this network, to which a prior and data can be added. */
    public Model.Builder toBuilder() {
        return Model.bayesianNetwork(name).variables(variables).define(definitions);
    }
}
